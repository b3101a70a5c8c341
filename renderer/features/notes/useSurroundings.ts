import { getCurrentInstance, h, render } from 'vue'
import { rollDice } from '@renderer/features/encounter/public/rollDice'
import { usePages } from '@renderer/stores/pages'
import { kindText } from './cards'
import type { Surroundings } from './editor/surroundings'
import { followLink, openWebLink } from './follow'
import NoteText from './public/NoteText.vue'

/** Connects an editor to the open campaign. `folder` is that of the page being written. */
export function useSurroundings(
  folder: () => string | undefined,
): Omit<Surroundings, 'picture' | 'addPicture'> {
  const appContext = getCurrentInstance()?.appContext
  return {
    targets: () => usePages().targets,
    find: (link) => usePages().targets.find(link, folder()),
    describe: (target) => usePages().pages.get(target.id)?.folder || kindText(target),
    follow: (link) => followLink(link, folder()),
    openWebLink,
    roll: rollDice,
    draw: (element, text) =>
      render(
        text === null ? null : Object.assign(h(NoteText, { text, folder: folder() }), { appContext }),
        element,
      ),
  }
}
