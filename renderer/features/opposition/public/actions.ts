import { deploy } from '@shared/opposition/commands/deploy'
import { partyLineup } from '@shared/opposition/lineup'
import { squadsMeant, squadText } from '@shared/opposition/text'
import { openPrint } from '@renderer/print/public/openPrint'
import { useCampaign } from '@renderer/stores/campaign'
import { menuOffers, offeredAt, type Offers } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'
import { preparedActions } from '../preparedActions'
import AddOppositionDialog from './AddOppositionDialog.vue'
import { openOdds } from './openOdds'
import PrepareDialog from './PrepareDialog.vue'

const AT = '/encounter'

export const offers: Offers = {
  actions(state) {
    const isRunning = state.encounters.size > 0
    const prepared = [...state.preparedEncounters.values()].flatMap((each) => {
      const { start, odds, edit, print, remove } = preparedActions(each)
      const detail = 'Prepared encounter'
      return [{ ...start, detail }, ...menuOffers(detail, [!isRunning && odds, edit, print, remove])]
    })
    const add = isRunning
      ? { label: 'Add opposition…', run: () => openDialog(AddOppositionDialog) }
      : {
          label: 'Prepare an encounter…',
          run: () => openDialog(PrepareDialog, { from: { crews: partyLineup(state), squads: [] } }),
        }
    const odds = isRunning && { label: 'Odds', words: 'of this fight chance simulate', run: () => openOdds() }
    const print = {
      label: 'Print opposition cards…',
      words: 'pdf',
      run: () => openPrint({ document: 'opposition' }),
    }
    return offeredAt(AT, [{ ...add, words: 'enemies template' }, odds, print, ...prepared], 'Encounter')
  },

  typed(query) {
    const { state, act } = useCampaign()
    const isRunning = state.encounters.size > 0
    return squadsMeant(state, query).map((squad) => ({
      label: `Add ${squadText(state, squad)}`,
      detail: isRunning ? 'They join the encounter' : 'Starts an encounter with the Party',
      at: AT,
      run: () => act(deploy, { crews: isRunning ? [] : partyLineup(state), squads: [squad] }),
    }))
  },
}
