import { importNotes } from '@shared/vault/commands/importNotes'
import { turnPage } from '@shared/vault/commands/turnPage'
import { folderOf, importOf } from '../vault'
import { move } from './define'

export const moves = [
  move(turnPage, (pick) => ({
    pageId: pick.oneOf(pick.record('pageIndex').pages).id,
    into: pick.oneOf(['factions', 'npcs', 'places'] as const),
  })),
  move(importNotes, (pick) => {
    const files = {
      [pick.oneOf(['Quill.md', 'npcs/Quill.md'])]: `[[Sable]] ${pick.oneOf(['![[map.png]]', pick.text()])}`,
      'places/Sable.md': `---\naliases: [${pick.oneOf(['Port', 'Dock'])}]\n---\n[[Quill]] [[${pick.text()}]]`,
      'map.png': pick.text(),
    }
    const sides = Object.keys(files).map((path) => [path, pick.oneOf(['page', 'file', 'both'])])
    return importOf(folderOf(files), { sides: Object.fromEntries(sides), restores: pick.bool() })
  }),
]
