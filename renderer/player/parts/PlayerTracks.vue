<script setup lang="ts">
import type { Track } from '@shared/core/text/sheet'
import UiMeter from '@renderer/ui/UiMeter.vue'

defineProps<{ tracks: readonly Track[] }>()

const toneOf = ({ left, max }: Track): 'good' | 'warn' | 'bad' =>
  left * 3 < max || left <= 0 ? 'bad' : left * 2 <= max ? 'warn' : 'good'
</script>

<template>
  <div class="columns" style="--min: 5rem; column-gap: 18px">
    <div v-for="track in tracks" :key="track.label" class="stack tight" :data-tip="track.note">
      <p class="row nowrap tight">
        <span class="eyebrow grow">{{ track.label }}</span>
        <b class="numeric">{{ track.value }}</b>
      </p>
      <UiMeter :label="`${track.label} left`" :value="track.left" :max="track.max" :tone="toneOf(track)" />
    </div>
  </div>
</template>
