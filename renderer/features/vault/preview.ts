import { shallowRef } from 'vue'
import { messageOf } from '@shared/core/refusal'
import { numberText } from '@shared/core/text/format'
import { isFolder, isNote, isPicture, type Opened } from '@shared/ipc/folders'
import { storedPictures } from '@shared/vault/holdings'
import { NOTE_IMPORTS_ID } from '@shared/vault/kinds'
import { type Arrivals, planImport, textsToRead } from '@shared/vault/plan'
import { router } from '@renderer/screens'
import { readArchive } from '@renderer/stores/archive'
import { useCampaign } from '@renderer/stores/campaign'
import { usePages } from '@renderer/stores/pages'
import { openDialog } from '@renderer/ui/overlays'
import { clearToasts } from '@renderer/ui/toasts'
import { withProgress } from '../backups/public/progress'
import { pagePictureOf } from '../notes/public/pagePicture'
import { inWorker } from './inWorker'
import NotesImportDialog from './NotesImportDialog.vue'

async function preview(opened: Opened): Promise<void> {
  const label = shallowRef(`Reading ${opened.name}…`)
  const props = await withProgress(label, async () => {
    const [vault, pages, imported] = await Promise.all([
      inWorker((jobs) => jobs.readVault(opened)),
      usePages().loaded(),
      readArchive('noteImports', [NOTE_IMPORTS_ID]),
    ])
    const { name, notes, problems, attachments } = vault
    const holdings = { state: useCampaign().state, pages, imports: imported.get(NOTE_IMPORTS_ID) }
    const isStored = storedPictures(holdings)
    const arrivals: Arrivals = { title: name, notes, pictures: [] }
    for (const { bytes, ...picture } of vault.pictures) {
      label.value = `Scaling down picture ${numberText(arrivals.pictures.length + 1)} of ${numberText(vault.pictures.length)}…`
      const report = (error: unknown): null => (
        problems.push({ path: picture.path, message: messageOf(error) }),
        null
      )
      arrivals.pictures.push({
        ...picture,
        image: isStored(picture) ? null : await pagePictureOf(bytes).catch(report),
      })
    }
    const texts = await readArchive('pageTexts', textsToRead(holdings, arrivals))
    const pageText = (id: string): string => texts.get(id)?.text ?? ''
    return {
      arrivals,
      problems,
      attachments,
      pageText,
      plan: planImport({ ...holdings, pageText }, arrivals),
    }
  })
  clearToasts()
  const path = await openDialog<string>(NotesImportDialog, props)
  if (path) await router.push(path)
}

/** Each folder and zip has a preview of its own. Loose pages and pictures share one. */
export async function previewNotes(all: readonly Opened[]): Promise<void> {
  const files = all
    .flatMap((each) => (isFolder(each) ? [] : { path: each.name, bytes: each.bytes }))
    .filter(({ path }) => isNote(path) || isPicture(path))
  for (const opened of all) if (isFolder(opened) || /\.zip$/i.test(opened.name)) await preview(opened)
  const first = files.find(({ path }) => isNote(path))
  if (first)
    await preview({ name: files.length > 1 ? `${first.path} and others` : first.path, files, problems: [] })
}
