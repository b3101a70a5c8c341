<script setup lang="ts">
/** Fills the rest of a `fill` screen with a long list, and beside it the details of what is selected. */
defineProps<{ label: string }>()
</script>

<template>
  <div class="split">
    <div class="stack tight list"><slot /></div>
    <section class="card stack side" :aria-label="label" tabindex="0"><slot name="side" /></section>
  </div>
</template>

<style scoped>
.split {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 21.5rem;
  gap: var(--gap);
  min-height: 0;
  --table-height: 100%;
}

.list {
  min-height: 0;
}

.side {
  position: relative;
  align-self: start;
  max-height: 100%;
  overflow-y: auto;

  & > :deep(*) {
    flex-shrink: 0;
  }
}

/* Too narrow for both side by side: the details go under the list, and the screen scrolls. */
@media (width < 1000px) {
  .split {
    grid-template: max-content max-content / minmax(0, 1fr);
  }

  .list {
    max-height: 60vh;
  }

  .side {
    max-height: none;
    margin-bottom: 20px;
  }
}
</style>
