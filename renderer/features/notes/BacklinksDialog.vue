<script setup lang="ts">
import type { Id } from '@shared/core/fields'
import UiDialog from '@renderer/ui/UiDialog.vue'
import BacklinkList from './BacklinkList.vue'

defineProps<{ id: Id; name: string }>()
</script>

<template>
  <UiDialog :title="name" width="34rem"><BacklinkList :id /></UiDialog>
</template>
