<script setup lang="ts">
import { shallowReactive, shallowRef } from 'vue'
import { gatherCrowd } from '@shared/encounter/commands/gathering'
import { freeName } from '@shared/core/text/freeName'
import { SCORE_LABELS } from '@shared/crews/text/labels'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'

const campaign = useCampaign()
const name = shallowRef(freeName('Angry mob', campaign.state.crews.values()))
const motivator = shallowRef('')
const people = shallowReactive({ count: 20, st: 10, dx: 10, iq: 10, ht: 10 })
</script>

<template>
  <UiDialog
    title="New gathering"
    :action="() => campaign.dispatch(gatherCrowd, { name, motivator, people: { ...people } })"
    action-label="Create gathering"
  >
    <UiField v-model="name" label="Name" @focus="($event.target as HTMLInputElement).select()" />
    <UiField
      v-model="motivator"
      label="Motivator"
      hint="A gathering acts as one only while something powerful drives it."
    />
    <div class="columns scores">
      <UiField v-model="people.count" label="Heads" :codec="integer" />
      <UiField
        v-for="score in ['st', 'dx', 'iq', 'ht'] as const"
        :key="score"
        v-model="people[score]"
        :label="SCORE_LABELS[score]"
        :codec="integer"
      />
    </div>
  </UiDialog>
</template>

<style scoped>
.scores {
  --min: 4rem;
}
</style>
