/** A panel keeps room for its rows before they have loaded. Half a row shows that there is more to scroll to. */
export const ROW_HEIGHT = 44
export const ROWS = { jobs: 3, clocks: 3, entries: 3, due: 5, alerts: 3.5 }
