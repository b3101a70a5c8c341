import { editMember, type Selection, setHpLeft, setMemberState } from '@shared/crews/commands/members'
import { spendAction } from '@shared/encounter/commands/actions'
import type { Id } from '@shared/core/fields'
import { MEMBER_STATES } from '@shared/crews/kinds'
import type { Person } from '@shared/crews/personSchema'
import type { ActionUse } from '@shared/encounter/kinds'
import { hpLeftOf, isInAction, maxHpOf } from '@shared/crews/member'
import { headsText, numberText } from '@shared/core/text/format'
import { STATE_LABELS } from '@shared/crews/text/labels'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import { askNumber } from '@renderer/ui/askNumber'
import type { MenuEntry } from '@renderer/ui/overlays'

const SPENDING: Record<ActionUse, string> = {
  own: 'Take an action of their own',
  crew: 'Give an action to the crew',
  cohesion: 'Give an action for cohesion',
}

/** What the GM can do to a row, or to some heads of it. Each rejects with its refusal. */
export function memberEntries(crewId: Id, person: Person, selection: Selection): MenuEntry[] {
  const { dispatch } = useCampaign()
  const setHp = (): Promise<void> =>
    askNumber({
      title: headsText(person.name, selection.heads ?? person.count),
      label: 'Own HP left',
      hint: `Of ${numberText(maxHpOf(person))}. Impaired under a third, and out of action at 0.`,
      actionLabel: 'Set HP',
      codec: integer,
      initial: hpLeftOf(person),
      save: (left: number) => dispatch(setHpLeft, { ...selection, left }),
    })
  return [
    ...(isInAction(person) ? (['own', 'crew', 'cohesion'] as const) : []).map((use) => ({
      label: SPENDING[use],
      run: () => dispatch(spendAction, { ...selection, crewId, use }),
    })),
    ...MEMBER_STATES.filter((state) => state !== person.state).map((state) => ({
      label: `Mark ${STATE_LABELS[state].toLowerCase()}`,
      danger: state === 'dead',
      run: () => dispatch(setMemberState, { ...selection, state }),
    })),
    {
      label: person.carried ? 'Put down' : 'Carry',
      run: () => dispatch(editMember, { ...selection, fields: { carried: !person.carried } }),
    },
    { label: 'Set own HP…', run: setHp },
  ]
}
