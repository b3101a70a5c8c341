import { FileOutput, Printer } from '@lucide/vue'
import { exporters } from '@renderer/features/import/public/openImport'
import { openPrint } from '@renderer/print/public/openPrint'
import { type Action, offeredAt, type Offers } from '@renderer/ui/actions'

export const GRID_ACTIONS: Action[] = [
  { label: 'Export CSV…', icon: FileOutput, run: async () => (await exporters()).exportReputation() },
  { label: 'Print…', icon: Printer, run: () => openPrint({ document: 'reputation' }) },
]

export const offers: Offers = {
  records: (state) =>
    [...state.factions.values()].map(({ id, name }) => ({
      label: name,
      detail: 'Faction',
      at: `/reputation/${id}`,
    })),
  actions: (state) =>
    offeredAt(
      '/reputation',
      [{ label: 'New faction…', at: '/reputation?do=new' }, ...(state.factions.size > 0 ? GRID_ACTIONS : [])],
      'Reputation',
    ),
}
