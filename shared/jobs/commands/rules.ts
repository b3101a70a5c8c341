import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { byWork } from '../defaults'
import type { WorkKind } from '../kinds'

/** The first band has no lowest total, so `start` is for the others. */
export const editReactionBand: Command<{ band: number; start?: number; change?: number | null }> = {
  run(tx, { band, start, change }) {
    tx.updateCampaign(({ rules: { reactions } }) => {
      if (start !== undefined) reactions.starts[band - 1] = start
      if (change !== undefined) reactions.changes[band] = change
    })
    tx.log({ kind: 'houseRuleChanged', rule: 'reactions', reset: false })
  },
}

export const setHagglingModifier: Command<{ styleId: Id; work: WorkKind; value: number }> = {
  run(tx, { styleId, work, value }) {
    tx.updateCampaign(
      ({ rules }) => (rules.haggling[styleId] = { ...byWork(), ...rules.haggling[styleId], [work]: value }),
    )
    tx.log({ kind: 'houseRuleChanged', rule: 'haggling', reset: false })
  },
}
