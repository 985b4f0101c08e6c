// What the table sends. gofish/_phones/picture.py and room.py make these.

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
 * @property {[string, number][]} marks each rank, and how many of it
 * @property {string} about
 * @typedef {{rank: string, cards: string[], label: string, whom: string}} Group
 * @typedef {object} Table
 * @property {"table"} type
 * @property {number} deal
 * @property {number} at
 * @property {number} you
 * @property {boolean} plain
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
 * @property {boolean} helper
 * @property {(Line & {target: number}) | null} hint
 * @property {Line[]} log
 * @property {{at: number, text: string}[]} news
 * @property {{text: string, winners: number[]} | null} result
 * @typedef {{type: "faces", seats: {seat: number, name: string, face: string, taken: boolean}[]}} Faces
 * @typedef {Table | Faces | {type: "seated", secret: string} | {type: "refused", why: string} | {type: "pong"}} Message
 * @typedef {(message: object) => void} Send
 */

export {};
