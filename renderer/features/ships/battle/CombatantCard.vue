<script setup lang="ts">
import { Ellipsis, LogOut, Pencil } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { useCampaign } from '@renderer/stores/campaign'
import { openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import { leaveBattle } from '@shared/ships/commands/battle'
import { overruleSurrender } from '@shared/ships/commands/morale'
import type { Battle } from '@shared/ships/battleSchema'
import type { Situation } from '@shared/ships/morale/situation'
import { SHIP_STATUS_LABELS } from '@shared/ships/text/morale'
import HullBar from '../HullBar.vue'
import HullEntry from '../HullEntry.vue'
import HullFigure from '../HullFigure.vue'
import { shipEntries, shipPath } from '../shipActions'
import MoraleReadout from './MoraleReadout.vue'

const { situation } = defineProps<{
  situation: Situation
  battle: Battle
  chosen: boolean
  owed: string | null
}>()
defineEmits<{ choose: [] }>()
const campaign = useCampaign()
const router = useRouter()
const ship = computed(() => situation.ship)

function showMenu(event: Event): Promise<void> {
  const shipId = ship.value.id
  return openMenu(event, [
    { label: 'Edit ship', icon: Pencil, run: () => router.push(shipPath(shipId)) },
    { label: 'Leave the battle', icon: LogOut, run: () => campaign.dispatch(leaveBattle, { shipId }) },
    ...shipEntries(shipId),
  ])
}
</script>

<template>
  <section :class="['card combatant', { chosen }]" :aria-label="ship.name" @click="$emit('choose')">
    <div class="stack tight">
      <div class="row nowrap">
        <h2 class="grow">
          <button class="name truncate" type="button" :aria-pressed="chosen">{{ ship.name }}</button>
        </h2>
        <HullFigure :ship />
        <UiButton
          class="more"
          kind="quiet"
          :icon="Ellipsis"
          :label="`More for ${ship.name}`"
          @click="showMenu"
        />
      </div>
      <HullBar :ship />
      <HullEntry :ship :why="owed" @input="$emit('choose')" />
    </div>
    <MoraleReadout v-if="situation.status === 'fighting'" :situation :battle />
    <div v-else class="row callout bad fate">
      <strong class="grow">{{ SHIP_STATUS_LABELS[situation.status] }}</strong>
      <UiButton
        v-if="situation.status === 'surrendered'"
        @click="campaign.act(overruleSurrender, { shipId: ship.id })"
        >Overrule</UiButton
      >
    </div>
  </section>
</template>

<style scoped>
.combatant {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(14.5rem, 100%), 1fr));
  align-content: start;
  gap: 8px 16px;
  padding: 8px 12px 10px;
}

.chosen {
  border-color: var(--accent);
  box-shadow: inset 0 3px var(--accent);
}

.name {
  display: block;
  max-width: 100%;
  padding: 2px 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
}

.chosen .name {
  color: var(--accent);
}

.more {
  margin: 0 -6px;
}

.fate {
  align-self: center;
  font-family: var(--font-display);

  strong {
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
}
</style>
