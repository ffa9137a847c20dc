// What a form and the Photo screen pass to each other. Whichever opens next takes it.

/** @type {{photo?: File, record?: {name: string, text: string, label: string, photo: File}}} */
export const handover = {};
