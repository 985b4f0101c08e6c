// What the table sends. gofish/_phones/picture.py, menus.py and room.py make these.

/**
 * @typedef {{text: string, rank: string | null}} Line
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} face its picture, in its mood
 * @property {string} cards
 * @property {string} score
 * @property {boolean} away
 * @property {boolean} isDue
 * @property {boolean} askable
 * @property {(string | null)[]} books
 * @property {[string, number][]} marks each rank, and how many of it, which may be none
 * @property {string} about
 * @typedef {{key: string, rank: string, cards: string[], label: string, whom: string}} Group
 * @typedef {object} Deck
 * @property {boolean} teaches it has words or photos
 * @property {boolean} corners its cards show their ranks and suits
 * @property {Record<string, {word: string, picture: string, isShort: boolean}>} sets by rank
 * @property {Record<string, Side>} cards in a deck of words
 * @property {string} credit for its pictures, if they ask for one
 * @typedef {{word: string, picture: string, recording: string, said: [string, string] | null}} Side
 * @typedef {{slips: number, pointsAt: string | null, way: string}} Search `pointsAt` is a group's key, or "go fish"
 * @typedef {object} Table
 * @property {"table"} type
 * @property {number} deal
 * @property {string} game which lasts from its deal to its results
 * @property {{name: string, face: string} | null} owner of this phone, in a team
 * @property {boolean} isPromptNews it asks something of this phone, and does not only repeat an event
 * @property {boolean} points a hand shows what to do
 * @property {Aside} aside
 * @property {string | null} home whose home the game is played at
 * @property {number} at
 * @property {number} you
 * @property {Deck} deck
 * @property {boolean} byEar the question is only spoken
 * @property {boolean} isSecret other people must not hear this hand
 * @property {boolean} pictures Little ones, which has no numbers
 * @property {Seat[]} seats
 * @property {Group[]} hand
 * @property {string} pond
 * @property {number} stock
 * @property {Line} prompt
 * @property {boolean} mayAsk
 * @property {boolean} mayFish
 * @property {(Search & {to: number}) | null} answer
 * @property {(Search & {lifted: string[]}) | null} match the cards that go together are to be tapped
 * @property {{card: string, text: string} | null} catch
 * @property {boolean} large
 * @property {Controls} controls
 * @property {string} claim the question about another phone's request for a seat
 * @property {(Line & {target: number, proof: string[]}) | null} hint
 * @property {Line[]} log
 * @property {{at: number, text: string}[]} news
 * @property {Result | null} result
 * @typedef {object} Result
 * @property {string} text
 * @property {string[]} faces
 * @property {boolean} trophy
 * @property {{name: string, face: string, score: string, books: (string | null)[], consolation: string, wins: number | null, away: boolean, series: string}[]} rows
 * @property {string} series
 * @property {string} won
 * @property {string} voyage
 * @property {string} prizeTitle
 * @property {{picture: string, words: string}[]} prizes
 * @typedef {object} Control
 * @property {string} id
 * @property {string} label
 * @property {boolean | null} on
 * @property {string} face
 * @property {string} about
 * @property {string} picture
 * @property {string} word
 * @property {string} question to be answered with yes first
 * @typedef {Record<string, Control[]>} Controls
 * @typedef {{beside: string, text: string}} Refusal
 * @typedef {{number: number, text: string}} Aside who last came or went
 * @typedef {{type: "album", title: string, limits: string, count: number, left: number, note: string, large: boolean}} Album
 * @typedef {{name: string, face: string, away: boolean, about: string}} Chair
 * @typedef {{name: string, face: string, notYou: string, large: boolean}} Who
 * @typedef {Who & {type: "still", question: string, note: string}} Still
 * @typedef {Who & Waiting} Ready
 * @typedef {object} Waiting
 * @property {"ready"} type
 * @property {string} note
 * @property {boolean} little
 * @property {boolean} mayRename
 * @property {Chair[]} people
 * @property {string[]} log for an onlooker
 * @property {Controls} controls
 * @property {number} deal
 * @property {string} claim
 * @property {Refusal | null} refusal
 * @property {Aside} aside
 * @typedef {object} Faces
 * @property {"faces"} type
 * @property {{who: string, name: string, face: string, taken: boolean}[]} seats
 * @property {string} note
 * @property {boolean} mayAdd
 * @property {string} namesake whose face to offer for the name that was typed
 * @property {Refusal | null} refusal
 * @property {boolean} large
 * @typedef {{type: "seated", secret: string} | {type: "refused", why: string} | {type: "closed", why: string}} Notice
 * @typedef {Table | Faces | Still | Ready | Album | Notice | {type: "photos", photos: Record<string, string>}} Message
 * @typedef {(message: object) => void} Send
 */

export {};
