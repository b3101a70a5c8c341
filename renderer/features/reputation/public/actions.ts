import { FileOutput, Printer } from '@lucide/vue'
import { exporters } from '@renderer/features/import/public/openImport'
import { openPrint } from '@renderer/print/public/openPrint'
import { type Action, offeredAt, type Offers } from '@renderer/ui/actions'
import { meetAction } from '../meetAction'

export const GRID_ACTIONS: Action[] = [
  { label: 'Export CSV…', icon: FileOutput, run: async () => (await exporters()).exportReputation() },
  { label: 'Print…', icon: Printer, run: () => openPrint({ document: 'reputation' }) },
]

export const offers: Offers = {
  actions: (state) => offeredAt('/reputation', state.factions.size > 0 ? GRID_ACTIONS : [], 'Reputation'),
  crewActions: (crew) => offeredAt(`/crews/${crew.id}?tab=Reputation`, [meetAction(crew)]),
}
