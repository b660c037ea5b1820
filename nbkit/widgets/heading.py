"""A panel's title, which also carries the little CSS and JavaScript that ipywidgets lacks."""

from nbkit.views.markup import tag

STYLE = """<style>
.nbkit-panel .widget-html-content { line-height: 1.45; min-width: 0; }
.nbkit-panel .jupyter-button { height: auto; min-height: 28px; line-height: 1.35;
    padding: 4px 10px; white-space: normal; border-radius: 4px; }
.nbkit-panel .jupyter-button:focus-visible, .nbkit-panel .noUi-handle:focus-visible {
    outline: 2px solid var(--jp-brand-color1) !important; outline-offset: -2px; }
.nbkit-panel .nbkit-wide { text-align: left; }
@keyframes nbkit-shown { to { opacity: 1; } }
</style>"""

# JupyterLab takes plain keys as shortcuts even while a control has the focus: an arrow leaves the
# cell, and X cuts it. Keep those keys in the panel, and give each slider's handle its label.
KEYBOARD = """
const panel = this.closest('.nbkit-panel');
panel.onkeydown = event => {
    const runsCell = event.shiftKey && event.key == 'Enter';
    if (!(runsCell || event.ctrlKey || event.metaKey || event.altKey)) event.stopPropagation();
};
const name = () => panel.querySelectorAll('.noUi-handle').forEach(handle => {
    handle.ariaLabel = handle.closest('.widget-slider').querySelector('label').textContent;
});
name();
panel.addEventListener('focusin', name);
"""


def heading(title: str) -> str:
    """A widget's HTML runs no `<script>`, but an animation starts once it is on the page."""
    bold = tag("b", title, style="animation:nbkit-shown 1ms", onanimationstart=KEYBOARD)
    return f"{STYLE}{bold}"
