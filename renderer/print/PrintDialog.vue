<script setup lang="ts">
import UiDialog from '@renderer/ui/UiDialog.vue'
import type { PrintRequest } from './public/openPrint'

defineProps<{ request: PrintRequest }>()
</script>

<template>
  <UiDialog title="Print" />
</template>
