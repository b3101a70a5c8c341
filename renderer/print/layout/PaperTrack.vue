<script setup lang="ts">
import { numberText } from '@shared/core/text/format'
import type { Track } from '@shared/core/text/sheet'
import PaperBoxes from './PaperBoxes.vue'

defineProps<{ track: Track }>()
</script>

<template>
  <div class="track">
    <div>
      <p class="total">
        <b>{{ track.label }}</b> <b class="value">{{ track.value }}</b>
      </p>
      <p class="fine">{{ track.note }}</p>
      <p v-if="track.step > 1" class="fine">{{ numberText(track.step) }} points a box</p>
    </div>
    <div>
      <PaperBoxes v-if="track.boxes.length > 0" :boxes="track.boxes" />
      <p class="fine">
        <template v-for="{ at, effect } in track.thresholds" :key="effect">
          <span class="threshold"
            ><b>{{ at }}</b> {{ effect }}</span
          >{{ ' ' }}
        </template>
      </p>
    </div>
  </div>
</template>

<style scoped>
.track {
  display: grid;
  grid-template-columns: 34mm minmax(0, 1fr);
  gap: 3mm;
  padding: 1.4mm 0;

  & + & {
    border-top: var(--rule);
  }
}

.value {
  margin-left: 1mm;
  font-size: 13pt;
  line-height: 1;
  white-space: pre-wrap;
}

.threshold {
  display: inline-block;
  margin-right: 2mm;

  b {
    color: var(--ink);
  }
}
</style>
