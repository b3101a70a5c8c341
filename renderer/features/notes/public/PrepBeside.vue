<script setup lang="ts">
// Keeps the game session's prep page at hand beside a screen.
import { ClipboardList, PanelRightClose } from '@lucide/vue'
import { useLocalStorage } from '@vueuse/core'
import PrepPanel from '../PrepPanel.vue'

const isOpen = useLocalStorage('crewbook.prepBeside', false, { writeDefaults: false })
</script>

<template>
  <div class="beside">
    <div class="work"><slot /></div>
    <PrepPanel v-if="isOpen" class="panel" />
    <button type="button" class="tab small" :aria-expanded="isOpen" @click="isOpen = !isOpen">
      <component :is="isOpen ? PanelRightClose : ClipboardList" />Prep
    </button>
  </div>
</template>

<style scoped>
.beside {
  position: relative;
  display: flex;
  height: 100%;
}

.work {
  position: relative;
  flex: 1;
  min-width: 0;
  overflow: auto;
}

.panel {
  flex: none;
  width: clamp(15rem, 27%, 28rem);
  padding: 16px 26px 16px 14px;
  border-left: 1px solid var(--line);
  background: var(--surface);
  overflow-y: auto;
}

/* It fits in the screen's margin, so it takes no room from the fight. */
.tab {
  position: absolute;
  top: 14px;
  right: 0;
  display: flex;
  align-items: center;
  gap: 5px;
  width: 19px;
  padding: 8px 0;
  border-radius: var(--radius) 0 0 var(--radius);
  background: var(--accent-soft);
  color: var(--accent);
  font-weight: 600;
  line-height: 19px;
  writing-mode: vertical-rl;

  svg.lucide {
    width: 13px;
    height: 13px;
  }
}
</style>
