import { Maximize, Minimize, MonitorUp, Swords, X } from '@lucide/vue'
import type { Displays } from '@shared/ipc/players'
import { CONTENTS, type ContentsPath } from '@shared/players/contents'
import { type Choice, TITLE_CARD } from '@shared/players/scene'
import type { PlayerWindow } from '@renderer/host'
import type { Action } from '@renderer/ui/actions'
import { playerWindow, show, toggleFollowing } from './presenter'
import { status } from './status'

function placeActions({ all, displayId, fullScreen }: Displays, { displays }: PlayerWindow): Action[] {
  return [
    {
      label: fullScreen ? 'Leave full screen' : 'Full screen',
      icon: fullScreen ? Minimize : Maximize,
      run: () => displays?.place({ displayId, fullScreen: !fullScreen }),
    },
    ...all
      .filter(({ id }) => id !== displayId)
      .map(({ id, label }) => ({
        label: `Move to ${label}`,
        icon: MonitorUp,
        run: () => displays?.place({ displayId: id, fullScreen }),
      })),
  ]
}

/** All that the GM can do with the open window. */
export async function windowMenu(): Promise<Action[]> {
  const window = await playerWindow()
  const displays = await window.displays?.list()
  const pages = Object.entries(CONTENTS).map(([path, { label }]): [string, Choice] => [
    label,
    { path: path as ContentsPath },
  ])
  const choices: [string, Choice | null][] = [
    [TITLE_CARD.label, null],
    ['The fight', { path: 'fight' }],
    ...pages,
    ['The faction web', { path: 'web' }],
    ['Journal', { path: 'journal' }],
  ]
  return [
    ...choices.map(([label, choice]) => ({ label, run: () => show(choice) })),
    {
      label: status.followsFight ? 'Stop following fights' : 'Follow fights',
      icon: Swords,
      run: toggleFollowing,
    },
    ...(displays ? placeActions(displays, window) : []),
    { label: 'Close player window', icon: X, run: () => window.close() },
  ]
}
