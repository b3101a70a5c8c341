<script setup lang="ts">
// Any one key or click can be a slip, so the way out is to type a word.
import { Lock } from '@lucide/vue'
import { nextTick, shallowRef, useTemplateRef } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'

const WORD = 'leave'
const campaign = useCampaign()
const field = useTemplateRef<HTMLInputElement>('field')
/** Null while the field is put away. */
const typed = shallowRef<string | null>(null)

async function ask(): Promise<void> {
  typed.value = ''
  await nextTick()
  field.value?.focus()
}

async function leave(): Promise<void> {
  if (typed.value?.trim().toLowerCase() === WORD) await campaign.setPlayerView(false)
  else field.value?.select()
}
</script>

<template>
  <UiButton v-if="typed === null" kind="quiet" :icon="Lock" @click="ask">Leave player view</UiButton>
  <form v-else @submit.prevent="leave">
    <label class="row small">
      Type “{{ WORD }}” and press Enter
      <input
        ref="field"
        v-model="typed"
        class="control"
        autocomplete="off"
        @blur="typed = null"
        @keydown.esc="typed = null"
      />
    </label>
  </form>
</template>

<style scoped>
input.control {
  width: 5rem;
}
</style>
