<script setup lang="ts">
import { computed } from 'vue'
import RecordBacklinks from '@renderer/features/notes/public/RecordBacklinks.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import GmNotes from '@renderer/features/notes/public/GmNotes.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { editShip, setShipCrew, type ShipEdit } from '@shared/ships/commands/ships'
import type { Ship } from '@shared/ships/schema'
import { isInBattle } from '@shared/ships/morale/situation'
import { countText, listText } from '@shared/core/text/format'
import { sharedHands, sisterShips } from '@shared/ships/morale/sides'
import { crewOptions } from '../crewOptions'
import HullBar from '../HullBar.vue'
import HullEntry from '../HullEntry.vue'
import HullFigure from '../HullFigure.vue'
import VisibilityFields from '@renderer/ui/VisibilityFields.vue'

const { ship } = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const crews = computed(() => crewOptions(campaign.state, ship.crewId))
const sisters = computed(() => sisterShips(campaign.state, ship).map(({ name }) => name))
const edit = (fields: ShipEdit): Promise<void> => campaign.dispatch(editShip, { shipId: ship.id, fields })
</script>

<template>
  <UiCard title="Hull and crew">
    <template #actions>
      <HullFigure :ship />
    </template>
    <HullBar :ship />
    <HullEntry v-if="!isInBattle(campaign.state, ship.id)" :ship in-port />
    <div class="columns fields">
      <UiField :model-value="ship.name" label="Name" :save="(name) => edit({ name })" />
      <UiField
        :model-value="ship.maxHull"
        label="Hull points"
        :codec="integer"
        :save="(maxHull) => edit({ maxHull })"
      />
      <UiSelect
        :model-value="ship.crewId"
        label="Crew"
        :options="crews"
        :save="(crewId) => campaign.dispatch(setShipCrew, { shipId: ship.id, crewId })"
      />
      <template v-if="ship.crewId === null">
        <UiField
          :model-value="ship.willBonus"
          label="Will bonus"
          :codec="integer"
          :save="(willBonus) => edit({ willBonus })"
        />
        <UiField
          :model-value="ship.heads"
          label="Headcount"
          :codec="integer"
          :save="(heads) => edit({ heads })"
        />
      </template>
    </div>
    <p v-if="sisters.length > 0" class="callout warn small">
      This crew also mans {{ listText(sisters) }}. It can fight aboard one ship at a time.
    </p>
    <p v-for="other in sharedHands(campaign.state, ship)" :key="other.ship.id" class="callout warn small">
      {{ countText(other.heads, 'of this crew also serves', 'of this crew also serve') }} aboard
      {{ other.ship.name }}.
    </p>
    <GmNotes :model-value="ship.notes" :save="(notes) => edit({ notes })" />
    <RecordBacklinks :id="ship.id" />
    <VisibilityFields :record="ship" :save="edit" />
  </UiCard>
</template>

<style scoped>
.fields {
  --min: 12rem;
}
</style>
