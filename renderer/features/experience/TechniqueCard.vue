<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue'
import { actAsCrew } from '@shared/encounter/commands/actions'
import { forgetTechnique } from '@shared/experience/commands/experience'
import type { Crew } from '@shared/crews/schema'
import type { Experience, Technique } from '@shared/experience/schema'
import { isTerrifying } from '@shared/experience/techniques'
import { numberText } from '@shared/core/text/format'
import { effectText } from '@shared/encounter/text/rolls'
import { useCampaign } from '@renderer/stores/campaign'
import HeldBack from '@renderer/ui/HeldBack.vue'
import { openDialog } from '@renderer/ui/overlays'
import { reportError, toast } from '@renderer/ui/toasts'
import ActionButton from '@renderer/ui/ActionButton.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import { learn } from './public/actions'
import TechniqueDialog from './TechniqueDialog.vue'

const { crew } = defineProps<{ crew: Crew; experience: Experience }>()
const campaign = useCampaign()

const edit = (technique: Technique): Promise<void> => openDialog(TechniqueDialog, { crew, technique })

function use({ id, name }: Technique): Promise<void> {
  return campaign
    .dispatch(actAsCrew, { crewId: crew.id, techniqueId: id, actions: 1 })
    .then(() => toast(`${crew.name} used ${name}.`), reportError)
}
</script>

<template>
  <UiCard title="Techniques">
    <template #actions><ActionButton :action="learn(crew)" /></template>
    <ul v-if="experience.techniques.length > 0" class="plain stack">
      <li v-for="technique in experience.techniques" :key="technique.id" class="row tight">
        <div class="grow">
          <p class="prose">
            <b>{{ technique.name }}</b>
          </p>
          <HeldBack :text="technique.name" what="The name" :owner-id="technique.id" />
          <HeldBack :text="technique.text" what="The description" :owner-id="technique.id" />
          <p class="small accent">{{ effectText(technique) }} · {{ numberText(technique.fpCost) }} FP</p>
          <p v-if="technique.text" class="small muted prose">{{ technique.text }}</p>
          <p
            v-if="technique.effect?.kind === 'openingFright' && !isTerrifying(campaign.state, crew)"
            class="small warn"
          >
            It does nothing until the crew looks Terrifying again.
          </p>
        </div>
        <UiButton v-if="!technique.effect" @click="use(technique)">Use</UiButton>
        <UiButton kind="quiet" :icon="Pencil" :label="`Edit ${technique.name}`" @click="edit(technique)" />
        <UiButton
          kind="quiet"
          :icon="Trash2"
          :label="`Give up ${technique.name}`"
          @click="campaign.act(forgetTechnique, { crewId: crew.id, techniqueId: technique.id })"
        />
      </li>
    </ul>
    <p v-else class="muted">
      None yet. A technique is something that the crew has drilled, and its effect applies in rolls.
    </p>
  </UiCard>
</template>
