<script setup lang="ts">
export interface Figure {
  label: string
  text: string
  tone?: string
  /** Its arithmetic. */
  tip?: string
}

defineProps<{ figures: readonly Figure[] }>()
</script>

<template>
  <dl class="card figures">
    <div v-for="{ label, text, tone, tip } in figures" :key="label">
      <dt class="eyebrow">{{ label }}</dt>
      <dd :class="['figure', tone]" :tabindex="tip ? 0 : undefined" :data-tip="tip">{{ text }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.figures {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 6px 14px;
  margin: 0;
  padding-block: 8px;

  > div {
    flex: 1 0 auto;
  }
}

.figure {
  width: fit-content;
  margin: 0;
  font-size: clamp(1.05rem, 1.5vw, 1.35rem);
}
</style>
