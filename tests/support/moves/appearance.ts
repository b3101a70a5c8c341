import { gizmoOf } from '@shared/appearance/appearance'
import * as appearance from '@shared/appearance/commands/appearance'
import { rollImpression } from '@shared/appearance/commands/impression'
import { move, type Move, type Picker } from './define'
import { crew, memberOf, note } from './inputs'

const styleId = (pick: Picker) => pick.oneOf(pick.whole.campaign.rules.styles).id
const crewWhere = (pick: Picker, test: (crew: any) => unknown) => ({
  crewId: pick.oneOf([...pick.whole.crews.values()].filter(test)).id,
})

export const moves: Move[] = [
  move(
    appearance.setStyle,
    (pick) => ({ ...crew(pick), styleId: pick.oneOf([styleId(pick), 'scientific', null]) }),
    2,
  ),
  move(appearance.resumeStyle, (pick) => crewWhere(pick, (each) => each.styleLapsed)),
  move(appearance.buyLook, (pick) => ({
    ...crew(pick),
    styleId: styleId(pick),
    visitedClothier: true,
    overdraw: pick.bool(),
  })),
  move(appearance.endLook, (pick) => crewWhere(pick, (each) => each.temporaryStyleId)),
  move(
    appearance.produceGizmo,
    (pick) => ({ ...crewWhere(pick, (each) => gizmoOf(pick.whole, each)), ...note(pick) }),
    3,
  ),
  move(appearance.restoreGizmo, (pick) => crewWhere(pick, (each) => gizmoOf(pick.whole, each) === 'used'), 3),
  move(rollImpression, (pick) => {
    const offer = pick.maybe(() => pick.record('jobs'))
    const crewId = offer?.crewId ?? pick.id('crews')
    const purpose = offer ? ('pitch' as const) : ('memetics' as const)
    return { crewId, personId: memberOf(pick, crewId), purpose, jobId: offer?.id, target: pick.int(0, 18) }
  }),
]
