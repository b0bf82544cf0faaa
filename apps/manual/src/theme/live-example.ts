import { withBase } from "vitepress";
import { defineComponent, h, onMounted, onUnmounted, ref } from "vue";

/** An example's game, which loads once it is in view, and has the keys only after a click. */
export const LiveExample = defineComponent({
  props: { open: { type: String, required: true } },
  setup(props) {
    const figure = ref<HTMLElement>();
    const seen = ref(false);
    let observer: IntersectionObserver | undefined;
    onMounted(() => {
      observer = new IntersectionObserver((entries) => {
        seen.value ||= entries.some(({ isIntersecting }) => isIntersecting);
      });
      if (figure.value) observer.observe(figure.value);
    });
    onUnmounted(() => observer?.disconnect());

    const address = (page: string): string => `${withBase(`/workshop/${page}.html`)}?open=${props.open}`;
    return () =>
      h("figure", { class: "live", ref: figure, "data-open": props.open }, [
        h("div", seen.value ? h("iframe", { src: address("embed"), title: `The game of ${props.open}` }) : []),
        h("figcaption", [
          h("span", "Click the game to play. ? lists its keys."),
          h("a", { href: address("index"), target: "_self" }, "Open in the workshop"),
        ]),
      ]);
  },
});
