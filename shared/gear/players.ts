import { countText, headsText } from '../core/text/format'
import { dotted, type List } from '../core/text/sheet'
import type { Crew } from '../crews/schema'
import { HEADINGS } from '../crews/text/headings'
import { detailOf, forEach, type LineRules, type NameRule, ownedByCrew, whenOpen } from '../players/rules'
import type { View } from '../players/view'
import type { Id } from '../core/fields'
import { licensesOf, ownedGearOf } from './licenses'
import type { License } from './schema'

export const gearRule = ownedByCrew('an item', 'licenses')

export const licenseRule: NameRule<License> = {
  visibility: ({ holderId }, of) => detailOf(of(holderId)),
  standIn: 'a license',
  address: () => '/licenses',
}

function termsOf(license: License, { words, title }: View): string {
  const { lapsed, issuerId, feeCents, termMonths, dueMonth, renews } = license
  return dotted(
    title(issuerId),
    termMonths !== null && `${words.money(feeCents)} for ${countText(termMonths, 'month')}`,
    !lapsed && dueMonth !== null && `${renews ? 'due' : 'expires'} ${words.month(dueMonth)}`,
  )
}

export const licenseList = (view: View, crew: Crew): List => ({
  ...HEADINGS.licenses,
  rows: licensesOf(view.state, crew)
    .filter(({ id }) => view.isOpen(id))
    .map((license) => ({
      cells: [
        `${view.title(license.id)}${license.lapsed ? ' (lapsed)' : ''}`,
        String(license.lc),
        view.title(license.holderId),
      ],
      detail: termsOf(license, view),
    })),
})

export const gearList = (view: View, crew: Crew): List => ({
  ...HEADINGS.gear,
  rows: ownedGearOf(view.state, crew).map(({ gear, owner }) => ({
    cells: [
      headsText(view.title(gear.id), gear.quantity),
      String(gear.lc),
      owner ? view.title(owner.id) : 'Illegal',
    ],
    total: !owner,
  })),
})

const dealing = <Event extends { crewId: Id; factionId: Id | null }>(
  event: Event,
  view: Omit<View, 'state'>,
): Event | false =>
  view.isOpen(event.crewId) && { ...event, factionId: view.isSeen(event.factionId) ? event.factionId : null }

export const gearLines: LineRules = {
  ...forEach(['licenseGranted', 'licenseRenewedByHand', 'licenseRevoked'], whenOpen('licenseId')),
  ...forEach(['gearAdded', 'gearDeleted', 'gearPassed'], whenOpen('crewId')),
  gearMoved: whenOpen('crewId', 'toId'),
  gearBought: dealing,
  gearSold: dealing,
}
