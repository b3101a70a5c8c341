import { router } from '@renderer/screens'
import { usePages } from '@renderer/stores/pages'
import { menuOffers, type Offers } from '@renderer/ui/actions'
import { newPage, pageMenu, prepPage, printHandout, printPrep } from '../pageActions'

export { prepPage, printPrep }

function shownPageId(): string | undefined {
  const { name, params } = router.currentRoute.value
  return (name === 'Notes' && String(params.id ?? '')) || undefined
}

export const offers: Offers = {
  records: () =>
    [...usePages().pages.values()].map(({ id, name, folder, aliases }) => ({
      label: name,
      detail: folder ? `Page · ${folder}` : 'Page',
      words: aliases.join(' '),
      at: `/notes/${id}`,
    })),
  shownActions(id) {
    const page = usePages().pages.get(id)
    return page ? menuOffers(page.name, pageMenu(page)) : []
  },
  actions: ({ campaign: { session } }) =>
    [
      newPage(),
      prepPage(session),
      prepPage(session + 1),
      printPrep(session),
      printHandout(shownPageId()),
    ].map((action) => ({ ...action, detail: 'Notes' })),
}
