import { dotted, type Sheet, sideBySide, wide } from '@shared/core/text/sheet'
import { badgeIn } from '@shared/players/reading'
import type { ListedShip } from '@shared/ships/players'
import type { ShipCard } from '@shared/ships/text/card'

export function moraleCard(ship: ListedShip): Omit<Sheet, 'eyebrow'> {
  const card = ship.card as ShipCard
  return {
    title: ship.name,
    badge: badgeIn(ship),
    subtitle: dotted('Morale card', card.subtitle),
    corner: card.figures,
    blocks: [
      { kind: 'tracks', tracks: [card.hull] },
      sideBySide(...card.posts.map((list) => [list])),
      wide(card.triggers),
      { kind: 'passages', title: 'Saves and fear', passages: card.notes },
    ],
  }
}
