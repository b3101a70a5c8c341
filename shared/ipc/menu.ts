import { BLANK_KEY } from './players'

/** The screens, as the sidebar groups them. Each also has a `public/screen.ts` in its feature. */
export const SCREEN_GROUPS = [
  { title: '', screens: ['Overview'] },
  { title: 'Party', screens: ['Crews', 'Ships', 'Licenses', 'Ledger', 'Upkeep'] },
  { title: 'Play', screens: ['Calendar', 'Jobs', 'Encounter', 'Notes', 'Journal'] },
  { title: 'World', screens: ['Factions', 'Reputation', 'People', 'Places'] },
  { title: '', screens: ['Settings'] },
] as const
export type Screen = (typeof SCREEN_GROUPS)[number]['screens'][number]

export const SCREENS: readonly Screen[] = SCREEN_GROUPS.flatMap((group) => group.screens)

/** Ctrl+1 to Ctrl+9, which stay the same wherever the sidebar puts their screens. */
const NUMBERED: readonly Screen[] = [
  'Overview',
  'Crews',
  'Reputation',
  'Licenses',
  'Ledger',
  'Upkeep',
  'Jobs',
  'Encounter',
  'Ships',
]

export interface MenuItem {
  label: string
  /** An Electron accelerator. */
  keys?: string
  /** Other words that the palette finds it by. */
  words?: string
}

const ACTIONS = {
  newCampaign: { label: 'New campaign…' },
  campaigns: { label: 'Switch campaign…' },
  newCrew: { label: 'New crew…', words: 'party' },
  importFiles: { label: 'Import files…', keys: 'CmdOrCtrl+O' },
  importNotes: { label: 'Import a folder of notes…', words: 'markdown obsidian vault' },
  exportNotes: { label: 'Export notes and records…', words: 'markdown obsidian vault folder zip' },
  exportCampaign: { label: 'Export campaign…', keys: 'CmdOrCtrl+E' },
  restore: { label: 'Restore a backup…' },
  print: { label: 'Print or save as PDF…', keys: 'CmdOrCtrl+P' },
  undo: { label: 'Undo', keys: 'CmdOrCtrl+Z' },
  redo: { label: 'Redo', keys: 'CmdOrCtrl+Shift+Z' },
  palette: { label: 'Find anything…', keys: 'CmdOrCtrl+K' },
  playerView: { label: 'Player view', keys: 'CmdOrCtrl+Shift+L' },
  playerWindow: { label: 'Open player window', words: 'second screen display television' },
  blankPlayers: { label: 'Blank the player window', keys: BLANK_KEY, words: 'hide unblank' },
  publish: { label: 'Publish for players…', words: 'web page html phone send share' },
  secrets: { label: 'Secrets…', words: 'players see visibility held back reveal' },
  help: { label: 'Manual', keys: 'F1', words: 'help guide' },
  shortcuts: { label: 'Keyboard shortcuts', words: 'help keys', keys: 'CmdOrCtrl+/' },
} as const

export type MenuAction = keyof typeof ACTIONS | Screen

/** What the native menu, the command palette and the list of shortcuts all offer. */
export const MENU = {
  ...ACTIONS,
  ...Object.fromEntries(SCREENS.map((label) => [label, { label }])),
  ...Object.fromEntries(NUMBERED.map((label, index) => [label, { label, keys: `CmdOrCtrl+${index + 1}` }])),
} as Record<MenuAction, MenuItem>
