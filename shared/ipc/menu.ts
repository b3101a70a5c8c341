/** The screens, in the order of the sidebar and the Go menu. */
export const SCREENS = [
  'Overview',
  'Crews',
  'Reputation',
  'Licenses',
  'Ledger',
  'Upkeep',
  'Jobs',
  'Encounter',
  'Ships',
  'Journal',
  'Settings',
] as const
export type Screen = (typeof SCREENS)[number]

export interface MenuItem {
  label: string
  /** An Electron accelerator. */
  keys?: string
}

const ACTIONS = {
  newCampaign: { label: 'New campaign…' },
  campaigns: { label: 'Switch campaign…' },
  newCrew: { label: 'New crew…' },
  importFiles: { label: 'Import files…', keys: 'CmdOrCtrl+O' },
  exportCampaign: { label: 'Export campaign…', keys: 'CmdOrCtrl+E' },
  restore: { label: 'Restore a backup…' },
  print: { label: 'Print or save as PDF…', keys: 'CmdOrCtrl+P' },
  undo: { label: 'Undo', keys: 'CmdOrCtrl+Z' },
  redo: { label: 'Redo', keys: 'CmdOrCtrl+Shift+Z' },
  palette: { label: 'Find anything…', keys: 'CmdOrCtrl+K' },
  playerView: { label: 'Player view', keys: 'CmdOrCtrl+Shift+L' },
  help: { label: 'Manual', keys: 'F1' },
  shortcuts: { label: 'Keyboard shortcuts', keys: 'CmdOrCtrl+/' },
} as const

export type MenuAction = keyof typeof ACTIONS | Screen

/** What the native menu, the command palette and the list of shortcuts all offer. */
export const MENU = {
  ...ACTIONS,
  ...Object.fromEntries(
    SCREENS.map((label, index) => [label, index < 9 ? { label, keys: `CmdOrCtrl+${index + 1}` } : { label }]),
  ),
} as Record<MenuAction, MenuItem>
