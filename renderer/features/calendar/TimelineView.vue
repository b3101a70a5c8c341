<script setup lang="ts">
import { ChevronDown, ChevronUp } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import MarkTimeline from '@renderer/ui/MarkTimeline.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import DueVisibility from './DueVisibility.vue'
import { useDue } from './useDue'

const STEP = 3

const store = useCampaign()
const campaign = computed(() => store.state.campaign)
const [back, ahead] = [shallowRef(0), shallowRef(STEP)]
const first = (): number => campaign.value.today.month - back.value
const last = (): number => campaign.value.today.month + ahead.value
const { due, open } = useDue(first, last)
</script>

<template>
  <div class="row">
    <h2 class="grow">{{ store.words.month(first()) }} to {{ store.words.month(last()) }}</h2>
    <UiButton :icon="ChevronUp" repeats @click="back += STEP">Earlier</UiButton>
    <UiButton :icon="ChevronDown" repeats @click="ahead += STEP">Later</UiButton>
  </div>
  <div class="card stack">
    <MarkTimeline
      v-slot="{ mark }"
      :calendar="campaign.calendar"
      :today="campaign.today"
      :marks="due"
      :open
      with-today
    >
      <DueVisibility :due="mark" />
    </MarkTimeline>
  </div>
</template>
