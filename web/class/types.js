// The shapes in which the studio describes a class (src/studio/class/report.c and findings.c).

/**
 * @typedef {object} Pairing
 * @property {string} id of its game
 * @property {number} round
 * @property {boolean} open its players may move
 * @property {number[]} pupils their numbers, the first player's first; 0 is the computer
 * @property {string[]} names
 * @property {number | null} winner 1 or 2, 0 for a draw, or null while it is unfinished
 */

/**
 * @typedef {object} Pupil
 * @property {number} number
 * @property {string} name
 * @property {boolean} present their device is connected
 * @property {boolean} resting they are left out of the pairing
 * @property {boolean} left they gave up their key
 * @property {boolean} waiting a round is open, and they have no board
 */

/** @typedef {{formula: string, value: number} | null} Bound */
/** @typedef {{title: string, least: Bound, most: Bound, tally: Record<string, number>}} Count */

/**
 * The games played to their last move on one kind of board.
 * @typedef {object} Finding
 * @property {string} title
 * @property {string} rules
 * @property {string} n the board's size
 * @property {number[]} winners how many were drawn, won by the first player and won by the second
 * @property {number} cut_short resigned or stopped, and so not counted
 * @property {Count[]} counts
 */

/** @typedef {{place: number, name: string, points: number, won: number, drawn: number, lost: number}} Standing */

/**
 * What the wall shows. The studio keeps it, so that one device can steer another's projector.
 * @typedef {{page?: string, board?: string, bounds?: boolean}} Showing
 */

/** @typedef {{id: string, settings: Record<string, any>, round: number, playing: boolean}} Room */

/**
 * @typedef {object} TeachersPart
 * @property {"teacher"} role
 * @property {number} edition changes whenever anything but `plies` does
 * @property {number[]} plies for each of `boards`
 * @property {string | null} code null once it has expired
 * @property {number} code_seconds
 * @property {number} expires in seconds since 1970
 * @property {string} link
 * @property {boolean} locked
 * @property {number} devices
 * @property {Showing} showing
 * @property {Pupil[]} pupils
 * @property {{number: number, name: string}[]} knocks
 * @property {Pairing[]} boards of the latest round
 * @property {Finding[]} findings
 * @property {Standing[]} standings
 */

/** @typedef {Room & TeachersPart} TeachersReport */
/** @typedef {Room & {role: "pupil", number: number, name: string, resting: boolean, boards: Pairing[]}} PupilsReport */
/** @typedef {Room & {role: "knocking", number: number, name: string}} KnockersReport */

export {};
