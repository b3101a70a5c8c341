<script setup lang="ts">
import { FastForward } from '@lucide/vue'
import { computed, defineAsyncComponent } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import { passTimeDialog } from '../dialogs'

// It needs every subject's rules, which launch does not load.
const WaitingTime = defineAsyncComponent(() => import('../WaitingTime.vue'))

const store = useCampaign()
const campaign = computed(() => store.state.campaign)
</script>

<template>
  <div class="today row nowrap tight">
    <a class="grow small row tight" href="#/calendar">
      <span class="truncate">{{ store.words.date(campaign.today) }}</span>
      <span class="muted">· session {{ campaign.session }}</span>
    </a>
    <UiButton kind="quiet" :icon="FastForward" label="Pass time" @click="passTimeDialog()" />
  </div>
  <WaitingTime v-if="campaign.passing" :until="campaign.passing.until" />
</template>

<style scoped>
.today {
  --control: 24px;
  margin-top: -4px;
  padding: 0 6px 0 10px;
}

/* Where the session does not fit, it wraps out of sight. */
a {
  height: 24px;
  overflow: hidden;
  line-height: 24px;
  text-decoration: none;

  &:hover {
    text-decoration: underline;
  }
}
</style>
