<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/core/fields'
import { SIDE_LABELS, SIDES } from '@shared/core/sides'
import type { Battle } from '@shared/ships/battleSchema'
import type { Situation } from '@shared/ships/morale/situation'
import SideBadge from '@renderer/ui/SideBadge.vue'
import CombatantCard from './CombatantCard.vue'

const MOST_ACROSS = 4

const { situations } = defineProps<{
  situations: readonly Situation[]
  battle: Battle
  chosen?: Situation
  turn?: Situation
  owed: string | null
}>()
defineEmits<{ choose: [shipId: Id] }>()

/** Each side is as wide as it must be for all of them to take the same number of rows. */
const sides = computed(() => {
  const rows = Math.ceil(situations.length / MOST_ACROSS)
  return SIDES.flatMap((side) => {
    const ships = situations.filter(({ combatant }) => combatant.side === side)
    return ships.length > 0 ? { side, ships, across: Math.ceil(ships.length / rows) } : []
  })
})
</script>

<template>
  <div class="sides">
    <div
      v-for="{ side, ships, across } in sides"
      :key="side"
      :class="['side', `side-${side}`]"
      :style="{ '--across': across }"
      role="group"
      :aria-label="`${SIDE_LABELS[side]} ships`"
    >
      <div class="heading"><SideBadge :side /></div>
      <div class="ships">
        <CombatantCard
          v-for="situation in ships"
          :key="situation.ship.id"
          :situation
          :battle
          :chosen="situation === chosen"
          :has-turn="situation === turn"
          :brief="situations.length >= MOST_ACROSS"
          :owed
          @choose="$emit('choose', situation.ship.id)"
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
.sides {
  display: flex;
  flex-wrap: wrap;
  gap: 6px 16px;
}

.side {
  flex: var(--across) 1 calc(var(--across) * 16rem);
  min-width: 0;
}

.ships {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(15.5rem, 100%), 1fr));
  gap: 6px;
  margin-top: 6px;
}

.heading {
  display: flex;
  align-items: center;
  gap: 6px;

  &::after {
    flex: 1;
    border-top: 2px solid var(--side);
    content: '';
  }
}
</style>
