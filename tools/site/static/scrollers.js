// A table or a formula that is too wide scrolls by itself. Let the keyboard reach it when it does.
{
  const sizes = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
      else target.removeAttribute("tabindex");
    }
  });
  const scrollers = ".text_html, .table-wrapper, .nbkit-still, .cell_output pre, math[display=block]";
  document.querySelectorAll(scrollers).forEach((scroller) => sizes.observe(scroller));
}
