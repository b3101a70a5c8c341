import { editCampaign, rewriteNote, startSession, writeNote } from '@shared/campaign/commands/campaign'
import {
  addScale,
  addStyleRow,
  editPrice,
  editScale,
  editStyleRow,
  removeScale,
  removeStyleRow,
  resetHouseRule,
  setHouseRule,
  setStartingReputation,
  setTriggerDc,
  setXpCost,
} from '@shared/campaign/commands/houseRules'
import { BOOSTS } from '@shared/crews/kinds'
import { FACTION_KINDS } from '@shared/standing/kinds'
import { DEFAULTS, type RuleName } from '@shared/campaign/houseRules'
import { move, type Picker } from './define'

const indexIn = (pick: Picker, table: 'scales' | 'styles') =>
  pick.int(0, pick.whole.campaign.rules[table].length - 1)

const notesIn = (pick: Picker) =>
  [...pick.whole.journal.values()].flatMap(({ id, lines }) =>
    lines.flatMap(({ event }, index) => (event.kind === 'noteWritten' ? [{ pageId: id, index }] : [])),
  )

export const moves = [
  move(editCampaign, (pick) =>
    pick.oneOf([{ name: pick.text() }, { currency: pick.oneOf(['$', '€', 'cr']) }]),
  ),
  move(startSession, () => null),
  move(writeNote, (pick) => ({ note: pick.text(), shared: pick.bool() })),
  move(rewriteNote, (pick) => ({
    ...pick.oneOf(notesIn(pick)),
    note: pick.maybe(pick.text) ?? '',
    shared: pick.bool(),
  })),
  move(setHouseRule, (pick) =>
    pick.oneOf([
      { rule: 'quorum', value: 'atLeastHalf' },
      { rule: 'assistantCap', value: pick.int(0, 5) },
      { rule: 'maxStress', value: pick.int(1, 12) },
      { rule: 'naturals', value: pick.bool() },
      { rule: 'commanderAffected', value: pick.bool() },
    ] as const),
  ),
  move(resetHouseRule, (pick) => ({ rule: pick.oneOf(Object.keys(DEFAULTS) as RuleName[]) }), 3),
  move(editScale, (pick) => ({
    index: indexIn(pick, 'scales'),
    fields: pick.oneOf([{ max: pick.int(2, 200) }, { modifier: pick.int(1, 12) }]),
  })),
  move(addScale, (pick) => ({ name: pick.text() })),
  move(removeScale, (pick) => ({ index: indexIn(pick, 'scales') })),
  move(editStyleRow, (pick) => ({ index: indexIn(pick, 'styles'), fields: { cents: pick.int(0, 9999) } })),
  move(addStyleRow, (pick) => ({ name: pick.text() })),
  move(removeStyleRow, (pick) => ({ index: indexIn(pick, 'styles') })),
  move(setStartingReputation, (pick) => ({
    styleId: pick.oneOf(pick.whole.campaign.rules.styles).id,
    kind: pick.oneOf(FACTION_KINDS),
    value: pick.int(-5, 5),
  })),
  move(editPrice, (pick) => ({
    index: pick.int(0, 10),
    fields: { markup: pick.maybe(() => pick.int(-50, 90) * 10_000) },
  })),
  move(setXpCost, (pick) => ({ boost: pick.oneOf(BOOSTS), cost: pick.int(0, 20) })),
  move(setTriggerDc, (pick) => ({ index: pick.int(0, 11), dc: pick.int(5, 25) })),
]
