"""How a table's game is told."""

from gofish._match.presets import PRESETS
from gofish._rules.lineup import Lineup
from gofish._settings import Settings
from gofish._words.ranks import Naming
from gofish._words.story import Story


def story_for(lineup: Lineup, settings: Settings) -> Story:
    """Plain cards show no creatures, so they go by rank. Little ones never has them."""
    by_creature = PRESETS[lineup.kind].for_non_readers or (lineup.has_little_one and not settings.plain_cards)
    naming = Naming.CREATURE if by_creature else Naming.RANK
    return Story(lineup.names, lineup.rules.book_size, lineup.sole_person, naming)
