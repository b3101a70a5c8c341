import { host } from '@renderer/host'
import { offeredAt, type Offers } from '@renderer/ui/actions'

const TAB = '/settings?tab=Backups'

export const offers: Offers = {
  actions: () =>
    offeredAt(
      TAB,
      [
        {
          label: 'Back up now',
          words: 'backup',
          why: !host.backups && 'This server keeps no backups. Export the campaign instead.',
          at: `${TAB}&do=backup`,
        },
        { label: 'Backups', words: 'folder' },
      ],
      'Settings',
    ),
}
