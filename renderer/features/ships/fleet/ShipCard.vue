<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { countText, numberText } from '@shared/core/text/format'
import { whereaboutsOf, whereaboutsText } from '@shared/places/whereabouts'
import { headcount } from '@shared/ships/morale/hands'
import { commandModifier } from '@shared/ships/morale/save'
import { situationOf, usualSideOf } from '@shared/ships/morale/situation'
import type { Ship } from '@shared/ships/schema'
import { modifierText, saveArithmetic } from '@shared/ships/text/morale'
import { PersonFace, RecordEmblem } from '@renderer/features/emblems/public/emblems'
import { useCampaign } from '@renderer/stores/campaign'
import { openMenu } from '@renderer/ui/overlays'
import SecretName from '@renderer/ui/SecretName.vue'
import SideBadge from '@renderer/ui/SideBadge.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import HullBar from '../HullBar.vue'
import { shipEntries, shipPath } from '../shipActions'

const { ship } = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const situation = computed(() => situationOf(campaign.state, ship))
const save = computed(() => commandModifier(situation.value))
</script>

<template>
  <div class="row nowrap">
    <RecordEmblem :record="ship" :size="44" />
    <div class="grow">
      <h2>
        <SecretName :visibility="ship.visibility">
          <RouterLink class="quiet-link" :to="shipPath(ship.id)">{{ ship.name }}</RouterLink>
        </SecretName>
      </h2>
      <p class="small muted truncate">
        {{ ship.crewId ? campaign.words.name(ship.crewId) : 'Quick ship' }} ·
        {{ countText(headcount(situation.hands), 'head') }}
      </p>
    </div>
    <UiButton
      kind="quiet"
      :icon="Ellipsis"
      :label="`More for ${ship.name}`"
      @click="openMenu($event, shipEntries(ship.id))"
    />
  </div>
  <div class="row nowrap">
    <span class="eyebrow">Hull</span>
    <HullBar class="grow" :ship unmarked />
    <b class="numeric">{{ numberText(ship.hull) }} / {{ numberText(ship.maxHull) }}</b>
  </div>
  <div class="row nowrap">
    <template v-if="situation.commander">
      <PersonFace :person="situation.commander.person" />
      <span class="grow truncate">{{ situation.commander.person.name }}</span>
    </template>
    <span v-else class="grow bad">Nobody in command</span>
    <span v-if="save" class="badge" tabindex="0" :data-tip="saveArithmetic(save.terms)">
      Save {{ modifierText(save.value) }}
    </span>
  </div>
  <div class="row nowrap">
    <span class="grow small muted truncate">{{
      whereaboutsText(whereaboutsOf(campaign.state, ship.id), campaign.words)
    }}</span>
    <SideBadge :side="usualSideOf(campaign.state, ship)" />
  </div>
</template>
