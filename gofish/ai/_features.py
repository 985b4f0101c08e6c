"""How the expert sees a position: a few numbers for the table, each rank, each seat and each ask.

All come from the seat's own view, and all are scaled to about 0 to 1. The trainer has a fast copy in
tools/training/features.py: change both, and train again.
"""

from dataclasses import dataclass

from gofish._rules.cards import PLACE, Rank
from gofish._rules.options import SEAT_COUNTS, books_left
from gofish._rules.view import Ask, View, askable, held_ranks
from gofish.ai._memory import Memory
from gofish.ai._odds import Odds, count_cards

Named = dict[str, float]
_FAR_AHEAD = 6  # books


@dataclass(frozen=True, slots=True)
class Features:
    """An ask's whole input is `table | ranks[ask.rank] | targets[ask.target] | asks[ask]`."""

    table: Named
    ranks: dict[Rank, Named]
    targets: dict[int, Named]
    asks: dict[Ask, Named]


def describe(view: View, memory: Memory, odds: Odds | None = None) -> Features:
    position, ranks = _Position(view, memory, odds or count_cards(view, memory)), held_ranks(view)
    return Features(
        table=position.table(),
        ranks={rank: position.rank(PLACE[rank]) for rank in ranks},
        targets={seat: position.target(seat) for seat in position.rivals},
        asks={Ask(seat, rank): position.ask(seat, PLACE[rank]) for rank in ranks for seat in position.rivals},
    )


class _Position:
    def __init__(self, view: View, memory: Memory, odds: Odds) -> None:
        assert view.seat is not None
        self.view, self.memory, self.odds = view, memory, odds
        self.me, self.scores, self.size = view.seat, view.scores, view.rules.book_size
        self.rivals = sorted(askable(view), key=lambda seat: (seat - self.me) % len(self.scores))
        self.held = [rank for rank, count in enumerate(self.odds.mine) if count]
        # If a seat that takes its sure asks skips a rank, it likely lacks it.
        self.sharp = {seat: memory.sharpness(seat) for seat in self.rivals}
        # About 1 for a seat that asks at random, and near 0 for one that counts cards.
        self.aimless = {
            seat: min(1.5, (memory.astray[seat] + 0.15) / (memory.astray_by_luck[seat] + 0.3))
            for seat in self.rivals
        }
        self.guess = {rank: [self._guess(seat, rank) for seat in self.rivals] for rank in self.held}
        self.unsure = {rank: [guess for guess in self.guess[rank] if guess < 1] or [0] for rank in self.held}
        self.elsewhere = [sum(counts) for counts in zip(*(memory.known[s] for s in self.rivals), strict=True)]
        self.sure_books = sum(self.elsewhere[rank] + self.odds.mine[rank] >= self.size for rank in self.held)
        self.on_offer = [r for r, count in enumerate(self.elsewhere) if count and not self.odds.mine[r]]

    def table(self) -> Named:
        return self._game() | self._hand() | self._company() | self._standing()

    def _game(self) -> Named:
        rules, stock, seats = self.view.rules, self.view.stock_size, len(self.scores)
        lead = self.scores[self.me] - max(score for seat, score in enumerate(self.scores) if seat != self.me)
        left = books_left(rules, self.scores)
        return {
            "rivals": len(self.rivals) / 4,
            "one_rival": len(self.rivals) == 1,
            "three_seats": seats == 3,
            "four_seats": seats == 4,
            "pairs": self.size == 2,
            "strict_books": rules.strict_books and self.size == 4,
            "turn_to_asked": rules.turn_to_asked,
            "stock": stock / 30,
            "rounds_of_stock": min(stock / seats, 3) / 3,
            "no_stock": stock == 0,
            "stock_of_one": stock == 1,
            "stock_of_two": stock == 2,
            "short_odd_stock": stock < 10 and stock % 2 == 1,
            "lead": lead * self.size / 16,
            "lead_with_sure_books": min(2, max(-2, lead + self.sure_books)) / 2,
            "lead_of_books_left": min(1, max(-1, (lead + self.sure_books) / left)),
            "books_laid": sum(self.scores) * self.size / 52,
            "short_pack": (13 - rules.ranks) / 7,
            "book_ends_turn": not rules.book_keeps_turn,
            "refill_hand": rules.refill_hand,
            "stop_at_empty_hand": rules.stop_at_empty_hand,
        }

    def _hand(self) -> Named:
        odds, stock = self.odds, self.view.stock_size or 1
        exposed = [rank for rank in self.held if self.memory.known[self.me][rank]]
        return {
            "my_cards": len(self.view.hand) / 10,
            "my_ranks": len(self.held) / 8,
            "my_ranks_shown": len(exposed) / 4,
            "my_hidden_cards": len(self.memory.hidden[self.me]) / 6,
            "sure_asks": sum(self.elsewhere[rank] > 0 for rank in self.held) / 3,
            "sure_books": self.sure_books / 3,
            "cards_at_risk": sum(odds.mine[rank] * sum(self.guess[rank]) for rank in exposed) / 4,
            "best_shown_guess": max((max(self.unsure[rank]) for rank in exposed), default=0),
            "best_unshown_guess": max(
                (max(self.unsure[rank]) for rank in self.held if rank not in exposed), default=0
            ),
            # The chances that my next draw matches my hand, and that it opens a sure ask.
            "draw_matches": sum(odds.in_stock[rank] for rank in self.held) / stock,
            "draw_opens_a_sure_ask": sum(odds.in_stock[rank] for rank in self.on_offer) / stock,
        }

    def _company(self) -> Named:
        memory, rivals = self.memory, self.rivals
        return {
            "their_hidden_cards": sum(len(memory.hidden[seat]) for seat in rivals) / 16,
            "ranks_on_offer": len(self.on_offer) / 6,
            "their_sharpness": sum(self.sharp.values()) / len(rivals),
            "share_who_waste": sum(memory.wasted[seat] > 0 for seat in rivals) / len(rivals),
            "their_aimlessness": sum(self.aimless.values()) / len(rivals),
            "evidence_of_aim": min(sum(memory.astray_by_luck[seat] for seat in rivals), 6) / 6,
            "sure_asks_wasted": min(sum(memory.wasted) - memory.wasted[self.me], 3) / 3,
        }

    def _standing(self) -> Named:
        """The lead over each other seat, and its hand size, in turn order.

        With no stock, these decide whom a miss would hand the game to.
        """
        seats, found = len(self.scores), {}
        for step in range(1, SEAT_COUNTS[-1]):
            seat, is_there = (self.me + step) % seats, step < seats
            lead = self.scores[self.me] - self.scores[seat] if is_there else _FAR_AHEAD
            found[f"lead_over_{step}"] = min(lead, _FAR_AHEAD) / 3
            found[f"cards_of_{step}"] = self.view.hand_sizes[seat] * is_there / 4
        return found

    def rank(self, rank: int) -> Named:
        odds, hidden, unsure = self.odds, self.memory.hidden[self.me], self.unsure[rank]
        mine, exposed = odds.mine[rank], self.memory.known[self.me][rank]
        return {
            "rank_hold_two": mine == 2,
            "rank_hold_three": mine == 3,
            "rank_is_shown": exposed > 0,
            "rank_held_unshown": (mine - exposed) / 2,
            "rank_is_elsewhere": self.elsewhere[rank] > 0,
            "rank_known_elsewhere": self.elsewhere[rank] / 2,
            "rank_has_two_holders": sum(self.memory.known[seat][rank] > 0 for seat in self.rivals) > 1,
            "rank_is_a_sure_book": self.elsewhere[rank] + mine >= self.size,
            "rank_unseen": odds.unseen[rank] / 3,
            "rank_one_unseen": odds.unseen[rank] == 1,
            "rank_in_stock": odds.in_stock[rank] / 3,
            "rank_draw_is_it": min(1, 3 * odds.in_stock[rank] / (self.view.stock_size or 1)),
            "rank_share_in_stock": odds.in_stock[rank] / (odds.unseen[rank] or 1),
            "rank_counted_holders": sum(odds.chance[seat][rank] for seat in self.rivals) / 2,
            "rank_guessed_holders": sum(unsure),
            "rank_best_guess": max(unsure),
            # What naming the rank would put at risk, and how much the table suspects already.
            "rank_risk_of_naming": 0 if exposed else mine * sum(unsure) / 2,
            "rank_suspected": 0 if exposed else sum(card[rank] for card in hidden) / 4,
            "rank_is_paired": self.memory.booked[rank] > 0,
        }

    def target(self, seat: int) -> Named:
        memory, order, cards = self.memory, self.rivals.index(seat), self.view.hand_sizes[seat]
        return {
            "target_plays_next": order == 0,
            "target_plays_last": order == len(self.rivals) - 1,
            "target_order": order / 3,
            "target_cards": cards / 10,
            "target_has_one_card": cards == 1,
            "target_hidden_cards": len(memory.hidden[seat]) / 6,
            "target_ranks_shown": sum(map(bool, memory.known[seat])) / 4,
            "target_behind_the_leader": (self.scores[seat] - max(self.scores)) * self.size / 16,
            "target_sharpness": self.sharp[seat],
            "target_aimlessness": self.aimless[seat],
            "target_has_just_repeated": memory.since_repeat[seat] == 0,
            "target_held_when_repeating": _held_then(memory.since_repeat[seat], len(memory.hidden[seat])),
            "target_repeats": min(memory.repeats[seat], 3) / 2,
        }

    def ask(self, seat: int, rank: int) -> Named:
        """`ask_guess` is the best guess at the chance of a hit, which the network treats apart."""
        memory, chance, order = self.memory, self.odds.chance[seat][rank], self.rivals.index(seat)
        possible, since_passed_up = memory.could_be(seat, rank), memory.since_passed_up[seat][rank]
        return {
            "ask_chance": chance,
            "ask_is_sure": chance == 1,
            "ask_is_hopeless": chance == 0,
            "ask_expected": self.odds.expected[seat][rank] / 2,
            "ask_known": memory.known[seat][rank] / 2,
            "ask_could_be": possible / 6,
            "ask_held_when_passed_up": _held_then(since_passed_up, possible),
            "ask_has_just_passed_up": since_passed_up == 0,
            "ask_could_be_when_repeating": _held_then(memory.since_repeat[seat], possible),
            "ask_guesses_before": sum(self.guess[rank][:order]),
            "ask_guess": self.guess[rank][order],
        }

    def _guess(self, seat: int, rank: int) -> float:
        """The counted chance, lowered if the seat usually takes sure asks but passed this rank up."""
        chance, gained = self.odds.chance[seat][rank], self.memory.since_passed_up[seat][rank]
        if gained is None or chance in (0, 1):
            return chance
        # Trust stays below 1: the network treats a guess of exactly 0 as certain.
        trust = min(0.9, max(0, 2.5 * self.sharp[seat] - 0.5))
        return chance * (1 - trust * _held_then(gained, self.memory.could_be(seat, rank)))


def _held_then(gained: int | None, cards: int) -> float:
    """The share of these `cards` that the hand already held before it got its last `gained` cards."""
    return 0 if gained is None or gained >= cards else 1 - gained / cards
