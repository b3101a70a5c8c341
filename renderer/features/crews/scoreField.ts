import { numberText } from '@shared/core/text/format'
import { editMember, setHpLeft } from '@shared/crews/commands/members'
import { hpLeftOf } from '@shared/crews/member'
import type { AlikeRows } from '@shared/crews/roster'
import { useCampaign } from '@renderer/stores/campaign'
import type { Codec } from '@renderer/ui/codec'
import { codecOf, MEMBER_SCORES, type MemberScore } from './rosterColumns'

interface ScoreField {
  modelValue: number | null
  label: string
  codec: Codec<number | null>
  placeholder: string | undefined
  class: string | undefined
  save(value: number | null): Promise<void>
}

/** What to bind to the field of one score. A component around each would cost a roster a hundred more. */
export function scoreField({ person, ids }: AlikeRows, score: MemberScore): ScoreField {
  const { label, usual } = MEMBER_SCORES[score]
  return {
    modelValue: score !== 'left' ? person[score] : person.injury ? hpLeftOf(person) : null,
    label,
    codec: codecOf(score),
    placeholder: usual && numberText(usual(person)),
    class: score === 'left' && person.injury ? 'bad' : undefined,
    save: (value) =>
      score === 'left'
        ? useCampaign().dispatch(setHpLeft, { personIds: ids, left: value })
        : useCampaign().dispatch(editMember, { personIds: ids, fields: { [score]: value } }),
  }
}
