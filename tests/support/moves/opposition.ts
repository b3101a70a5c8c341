import { SIDES } from '@shared/core/sides'
import { deploy } from '@shared/opposition/commands/deploy'
import { keepCrew } from '@shared/opposition/commands/keeping'
import { deletePrepared, prepareEncounter } from '@shared/opposition/commands/prepared'
import { deleteCrewTemplate, saveCrewTemplate } from '@shared/opposition/commands/templates'
import { QUALITIES } from '@shared/opposition/kinds'
import { crewTemplatesOf } from '@shared/opposition/templates'
import { move, type Picker } from './define'

const lineup = (pick: Picker) => ({
  crews: pick.bool() ? [{ crewId: pick.id('crews'), side: pick.oneOf(SIDES) }] : [],
  squads: [
    {
      templateId: pick.oneOf(crewTemplatesOf(pick.whole)).id,
      heads: pick.int(1, 40),
      quality: pick.oneOf(QUALITIES),
      side: pick.oneOf(SIDES),
    },
  ],
})

export const moves = [
  move(deploy, (pick) => (pick.bool() ? lineup(pick) : pick.record('preparedEncounters')), 2),
  move(keepCrew, (pick) => ({
    crewId: pick.oneOf([...pick.whole.crews.values()].filter((each) => each.temporary)).id,
  })),
  move(saveCrewTemplate, (pick) => ({ crewId: pick.id('crews'), name: pick.text() })),
  move(deleteCrewTemplate, (pick) => ({ templateId: pick.id('crewTemplates') })),
  move(prepareEncounter, (pick) => ({
    ...lineup(pick),
    id: pick.maybe(() => pick.id('preparedEncounters')) ?? undefined,
    name: pick.text(),
    notes: pick.text(),
  })),
  move(deletePrepared, (pick) => ({ preparedId: pick.id('preparedEncounters') })),
]
