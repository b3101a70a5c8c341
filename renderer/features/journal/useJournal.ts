import { computed, type ComputedRef, type Ref } from 'vue'
import type { Id } from '@shared/core/fields'
import { inPageOrder } from '@shared/journal/pages'
import type { JournalLine } from '@shared/journal/schema'
import { searchKey } from '@shared/core/text/format'
import { sentence } from '@shared/journal/sentences'
import type { Words } from '@shared/campaign/words'
import { noteWords } from '@renderer/features/notes/public/noteWords'
import { useArchive } from '@renderer/stores/archive'
import { useCampaign } from '@renderer/stores/campaign'

/** A journal line that is put into words only when it is first drawn or searched. */
export class Told {
  private written?: string
  private folded?: string

  constructor(
    readonly line: JournalLine,
    readonly pageId: Id,
    readonly index: number,
    private readonly words: Words,
  ) {}

  get text(): string {
    return (this.written ??= sentence(this.line.event, this.words))
  }

  get searchKey(): string {
    const { event } = this.line
    // A page can be renamed while the journal's sentence keeps its old title.
    if (event.kind === 'noteWritten' && event.note.includes('[[')) return searchKey(noteWords(event.note))
    return (this.folded ??= searchKey(this.text))
  }
}

export const RECENT_PAGES = 5

/** The journal's last `depth` pages, newest line first. Null until loaded. */
export function useJournal(depth: Ref<number>): ComputedRef<Told[] | null> {
  const campaign = useCampaign()
  // Counted back from where the journal ended when it was opened, so that no line drops out as new ones come.
  const end = campaign.state.campaign.journalPages

  const pages = useArchive('journal', () => {
    const first = end - depth.value + 1
    const length = campaign.state.campaign.journalPages - first + 1
    return first <= 1 || length < 1
      ? { prefix: '' }
      : Array.from({ length }, (_, index) => String(first + index))
  })

  return computed(() => {
    if (!pages.value) return null
    const { words } = campaign
    return inPageOrder(pages.value.values())
      .reverse()
      .flatMap((page) => page.lines.map((line, index) => new Told(line, page.id, index, words)).reverse())
  })
}
