<script setup lang="ts">
import { Dices, X } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import { clearPenalty } from '@shared/ships/commands/conditions'
import type { Situation } from '@shared/ships/morale/situation'
import { stationChecks } from '@shared/ships/morale/stations'
import { capitalized, numberText } from '@shared/core/text/format'
import {
  modifierText,
  outOfFightText,
  penaltyText,
  stationArithmetic,
  triggerName,
} from '@shared/ships/text/morale'
import StationCheckDialog from './StationCheckDialog.vue'

const { situation } = defineProps<{ situation: Situation; owed: string | null }>()
const campaign = useCampaign()
const checks = computed(() => stationChecks(situation))
</script>

<template>
  <section class="card stack panel" aria-label="Stations">
    <ul class="columns plain stations">
      <li v-for="check in checks" :key="check.station.id" class="station">
        <p class="row nowrap tight">
          <span class="truncate name">{{ check.station.name }}</span>
          {{ ' ' }}
          <span v-if="check.status === 'manned'" :class="['figure', { bad: check.modifier < 0 }]">{{
            modifierText(check.modifier)
          }}</span>
          <span v-else class="badge bad">{{ capitalized(check.status) }}</span>
          <UiButton
            v-if="check.status === 'manned'"
            class="roll"
            kind="quiet"
            :icon="Dices"
            :label="`Roll a check for ${check.station.name}`"
            :why="outOfFightText(situation) ?? owed"
            @click="openDialog(StationCheckDialog, { shipId: situation.ship.id, check })"
          />
        </p>
        <p v-if="check.status === 'manned'" class="small muted">
          {{ stationArithmetic(check) || 'No penalty' }}
        </p>
        <p v-if="check.present < check.posted" class="small warn">
          {{ numberText(check.present) }} of {{ numberText(check.posted) }} at their posts
        </p>
      </li>
    </ul>
    <ul v-if="situation.combatant.penalties.length > 0" class="row tight plain" aria-label="Penalties">
      <li v-for="(penalty, index) in situation.combatant.penalties" :key="index" class="badge warn">
        <span class="truncate" :data-tip="triggerName(penalty.row)">{{ penaltyText(penalty) }}</span>
        <UiButton
          class="lift"
          kind="quiet"
          :icon="X"
          :label="`Clear the penalty from ${triggerName(penalty.row)}`"
          @click="campaign.act(clearPenalty, { shipId: situation.ship.id, ...penalty })"
        />
      </li>
    </ul>
  </section>
</template>

<style scoped>
.panel {
  gap: 6px;
  padding: 8px 12px;
}

.stations {
  --min: 10rem;
  gap: 6px 12px;
}

.station {
  min-width: 0;
  line-height: 1.3;
}

.name {
  margin-right: 4px;
  font-weight: 600;
}

.figure {
  font-size: 1.3rem;
}

.roll {
  --control: 26px;
}

.lift {
  --control: 24px;
  margin: -2px -6px -2px 0;
}
</style>
