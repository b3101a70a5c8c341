export const NOTE_IMPORTS_ID = 'all'

/** What a page can be turned into, and what the GM calls it. */
export const TURNS = { factions: 'faction', npcs: 'person', places: 'place' } as const
export type Turn = keyof typeof TURNS

/** For a page that differs from its file: keep the page, take the file's text, or add that as a second page. */
export type Side = 'page' | 'file' | 'both'
