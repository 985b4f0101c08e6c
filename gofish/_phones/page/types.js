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
 * @typedef {{rank: string, cards: string[], label: string, whom: string}} Group
 * @typedef {object} Deck
 * @property {boolean} corners its cards show their ranks and suits
 * @property {Record<string, {word: string, picture: string, isShort: boolean}>} sets by rank
 * @property {Record<string, [string, string]>} cards each one's word and picture, in a deck of words
 * @typedef {object} Table
 * @property {"table"} type
 * @property {number} deal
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
 * @property {{to: number, slips: number, pointsAt: string | null} | null} answer `pointsAt` is a rank, or "go fish"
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
 * @property {{name: string, face: string, score: string, books: (string | null)[], wins: number | null, series: string}[]} rows
 * @property {string} series
 * @property {string} practise
 * @property {{picture: string, text: string} | null} gift
 * @typedef {Record<string, {id: string, label: string, on: boolean | null, face: string, about: string}[]>} Controls
 * @typedef {{name: string, face: string, notYou: string, large: boolean}} Who
 * @typedef {Who & {type: "still", question: string}} Still
 * @typedef {Who & {type: "ready", note: string, little: boolean, controls: Controls, deal: number}} Ready
 * @typedef {object} Faces
 * @property {"faces"} type
 * @property {{who: string, name: string, face: string, taken: boolean}[]} seats
 * @property {string} note
 * @property {boolean} mayAdd
 * @property {boolean} large
 * @typedef {{type: "seated", secret: string} | {type: "refused", why: string} | {type: "closed", why: string}} Notice
 * @typedef {Table | Faces | Still | Ready | Notice | {type: "photos", photos: Record<string, string>}} Message
 * @typedef {(message: object) => void} Send
 */

export {};
