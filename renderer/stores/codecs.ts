import { parseCents, parseDecimal, parseInteger, parsePercentPpm } from '@shared/formats/number'
import { numberText, rateText } from '@shared/core/text/format'
import type { Codec } from '../ui/codec'
import { useCampaign } from './campaign'

export const integer: Codec<number> = {
  format: numberText,
  parse: (text) => parseInteger(text),
  numeric: true,
}

/** Without separators, for years. */
export const plainInteger: Codec<number> = { ...integer, format: (value) => String(value).replace('-', '−') }

const decimal: Codec<number> = { format: String, parse: (text) => parseDecimal(text), numeric: true }

/** Parts per million, written as a percentage. */
export const percent: Codec<number> = {
  format: rateText,
  parse: (text) => parsePercentPpm(text),
  numeric: true,
}

/** Cents, in the open campaign's currency. */
export const money: Codec<number> = {
  format: (cents) => useCampaign().words.money(cents),
  parse: (text) => parseCents(text, { currency: useCampaign().state.campaign.currency }),
  numeric: true,
}

/** An empty field stands for null. */
export function optional<Value>(codec: Codec<Value>): Codec<Value | null> {
  return {
    ...codec,
    format: (value) => (value === null ? '' : codec.format(value)),
    parse: (text) => (text.trim() ? codec.parse(text) : null),
  }
}

export const optionalInteger = optional(integer)
export const optionalDecimal = optional(decimal)
export const optionalMoney = optional(money)
