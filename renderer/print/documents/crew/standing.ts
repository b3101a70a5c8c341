import type { Crew } from '@shared/crews/schema'
import { BOOSTS } from '@shared/crews/kinds'
import type { License } from '@shared/gear/schema'
import { sum } from '@shared/core/lists'
import { contactsOf, personalContactsOf } from '@shared/people/contacts'
import { licensesOf, ownedGearOf } from '@shared/gear/licenses'
import { priceRow } from '@shared/standing/prices'
import { standingsOf } from '@shared/standing/reputation'
import { experienceOf, unspentXp } from '@shared/experience/xp'
import { countText, headsText, numberText, signedText } from '@shared/core/text/format'
import { RELATION_LABELS } from '@shared/people/text'
import { SCORE_LABELS } from '@shared/crews/text/labels'
import { effectText } from '@shared/encounter/text/rolls'
import { priceText, reputationText } from '@shared/standing/text'
import type { Words } from '@shared/campaign/words'
import type { Edition } from '../../edition'
import { dotted, type List, type Row, rowsOf } from '../../sheet'
import { HEADINGS } from './headings'

export const reputationList = ({ state }: Edition, crew: Crew): List => ({
  ...HEADINGS.reputation,
  rows: rowsOf(
    standingsOf(state, crew.id).map(({ faction, value }) => [
      faction.name,
      reputationText(value),
      priceText(priceRow(state.campaign.rules, value)),
    ]),
  ),
})

function termsOf(
  { lapsed, issuerId, feeCents, termMonths, dueMonth, renews }: License,
  words: Words,
): string {
  return dotted(
    issuerId && words.name(issuerId),
    termMonths !== null && `${words.money(feeCents)} for ${countText(termMonths, 'month')}`,
    !lapsed && dueMonth !== null && `${renews ? 'due' : 'expires'} ${words.month(dueMonth)}`,
  )
}

export const licenseList = ({ state, words }: Edition, crew: Crew): List => ({
  ...HEADINGS.licenses,
  rows: licensesOf(state, crew).map((license) => ({
    cells: [
      `${license.name}${license.lapsed ? ' (lapsed)' : ''}`,
      String(license.lc),
      words.name(license.holderId),
    ],
    detail: termsOf(license, words),
  })),
})

export const gearList = ({ state }: Edition, crew: Crew): List => ({
  ...HEADINGS.gear,
  rows: ownedGearOf(state, crew).map(({ gear, owner }) => ({
    cells: [headsText(gear.name, gear.quantity), String(gear.lc), owner?.name ?? 'Illegal'],
    total: !owner,
  })),
})

export function experienceList({ state }: Edition, crew: Crew): List {
  const experience = experienceOf(state, crew.id)
  const techniques = experience.techniques.map(({ name, xpCost, fpCost, text, effect }): Row => ({
    cells: [name, numberText(xpCost), numberText(fpCost)],
    detail: dotted(effect && effectText({ effect }), text),
  }))
  const boosts = BOOSTS.flatMap((boost) => {
    const levels = experience.boosts[boost]
    const spent = sum(experience.log, (entry) => (entry.boost === boost ? -entry.points : 0))
    return levels ? [[`${SCORE_LABELS[boost]} ${signedText(levels)}`, numberText(spent), '']] : []
  })
  return {
    ...HEADINGS.experience,
    aside: `${numberText(unspentXp(experience))} XP unspent`,
    rows: [...techniques, ...rowsOf(boosts)],
  }
}

export function contactList({ state, words }: Edition, crew: Crew): List {
  const shared = contactsOf(state, crew.id).map(({ name, relation, points }) => [
    name,
    RELATION_LABELS[relation],
    numberText(points),
  ])
  const personal = personalContactsOf(state, crew).map(({ name, relation, personIds }) => ({
    cells: [name, RELATION_LABELS[relation], ''],
    detail: `Personal to ${words.name(personIds[0])}`,
  }))
  return { ...HEADINGS.contacts, rows: [...rowsOf(shared), ...personal] }
}
