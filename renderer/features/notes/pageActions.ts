import { ClipboardList, FilePlus, FolderInput, Printer, Trash2 } from '@lucide/vue'
import { moveFolder } from '@shared/notes/commands/folders'
import { deletePages, prepareSession } from '@shared/notes/commands/pages'
import { isInFolder, prepPageOf } from '@shared/notes/pages'
import type { Page } from '@shared/notes/schema'
import { countText } from '@shared/core/text/format'
import { turnActions } from '@renderer/features/vault/public/turnActions'
import { openPrint } from '@renderer/print/public/openPrint'
import { router } from '@renderer/screens'
import { useCampaign } from '@renderer/stores/campaign'
import { usePages } from '@renderer/stores/pages'
import type { Action } from '@renderer/ui/actions'
import NameDialog from '@renderer/ui/NameDialog.vue'
import { openDialog } from '@renderer/ui/overlays'
import { toast } from '@renderer/ui/toasts'
import NewPageDialog from './NewPageDialog.vue'

export const newPage = (folder: string = ''): Action => ({
  label: 'New page…',
  icon: FilePlus,
  words: 'note write folder',
  async run() {
    const id = await openDialog<string>(NewPageDialog, { folder })
    if (id) await router.push(`/notes/${id}?do=write`)
  },
})

export const prepPage = (session: number): Action => ({
  label: `Prep for session ${session}`,
  icon: ClipboardList,
  words: 'prepare plan page notes',
  async run() {
    const isNew = !prepPageOf(await usePages().loaded(), session)
    const id = await useCampaign().act(prepareSession, { session })
    if (id) await router.push(`/notes/${id}${isNew ? '?do=write' : ''}`)
  },
})

async function remove(pages: Page[], what: string): Promise<void> {
  await useCampaign().dispatch(deletePages, { pageIds: pages.map(({ id }) => id) })
  toast(`Deleted ${what}. Undo brings it back.`)
}

export const printHandout = (id?: string): Action => ({
  label: 'Print as a handout…',
  icon: Printer,
  words: 'page pdf',
  run: () => openPrint({ document: 'page', id }),
})

export const printPrep = (session: number): Action => ({
  label: 'Print the prep sheet…',
  icon: Printer,
  words: 'session pdf',
  run: () => openPrint({ document: 'prep', session }),
})

export const pageMenu = (page: Page): Action[] => [
  ...(page.session === undefined ? [] : [printPrep(page.session)]),
  printHandout(page.id),
  ...turnActions(page),
  { label: 'Delete', icon: Trash2, danger: true, run: () => remove([page], page.name) },
]

export function folderMenu(folder: string): Action[] {
  const pages = [...usePages().pages.values()].filter((page) => isInFolder(page, folder))
  const save = (to: string): Promise<void> => useCampaign().dispatch(moveFolder, { from: folder, to })
  return [
    newPage(folder),
    {
      label: 'Rename or move…',
      icon: FolderInput,
      run: () =>
        openDialog(NameDialog, { title: 'Rename folder', actionLabel: 'Rename', initial: folder, save }),
    },
    {
      label: `Delete with its ${countText(pages.length, 'page')}`,
      icon: Trash2,
      danger: true,
      run: () => remove(pages, `the folder ${folder}`),
    },
  ]
}
