import { usePages } from '@renderer/stores/pages'
import type { Offers } from '@renderer/ui/actions'
import { newPage, prepPage } from '../pageActions'

export { prepPage }

export const offers: Offers = {
  records: () =>
    [...usePages().pages.values()].map(({ id, name, folder, aliases }) => ({
      label: name,
      detail: folder ? `Page · ${folder}` : 'Page',
      words: aliases.join(' '),
      at: `/notes/${id}`,
    })),
  actions: ({ campaign: { session } }) =>
    [newPage(), prepPage(session), prepPage(session + 1)].map((action) => ({ ...action, detail: 'Notes' })),
}
