#!/usr/bin/python3
"""A bare browser for WebKitWebDriver to drive: webkit_browser.py SCRIPT light|dark

It adds what WebDriver lacks: a script for each new document, printing, and a line of JSON on
standard output for each error and each request.
"""

import base64
import json
import sys
import tempfile
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1", "JavaScriptCore": "4.1"})
from gi.repository import Gtk, JavaScriptCore, WebKit2

script, theme = sys.argv[1:]
context = WebKit2.WebContext.new_ephemeral()


def report(kind: str, text: str) -> None:
    print(json.dumps([kind, text]), flush=True)


def print_to_pdf(
    view: WebKit2.WebView, paper: str, reply: WebKit2.ScriptMessageReply
) -> None:
    """Replies with the PDF in base64. The printer has GTK's usual margins."""
    folder = tempfile.TemporaryDirectory()
    pdf = Path(folder.name, "page.pdf")
    settings = Gtk.PrintSettings()
    settings.set_printer("Print to File")
    settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, pdf.as_uri())
    page_setup = Gtk.PageSetup()
    page_setup.set_paper_size_and_default_margins(Gtk.PaperSize.new(paper))

    def send(_: WebKit2.PrintOperation) -> None:
        with folder:
            text = base64.b64encode(pdf.read_bytes()).decode()
        reply.return_value(
            JavaScriptCore.Value.new_string(JavaScriptCore.Context(), text)
        )

    job = WebKit2.PrintOperation(
        web_view=view, print_settings=settings, page_setup=page_setup
    )
    job.connect("finished", send)
    job.print_()


def open_window(_: WebKit2.AutomationSession) -> WebKit2.WebView:
    view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
    view.connect(
        "resource-load-started", lambda *event: report("request", event[-1].get_uri())
    )

    def on_print(
        _: object, paper: JavaScriptCore.Value, reply: WebKit2.ScriptMessageReply
    ) -> bool:
        print_to_pdf(view, paper.to_string(), reply)
        return True

    content = view.get_user_content_manager()
    frames = WebKit2.UserContentInjectedFrames.TOP_FRAME
    at_start = WebKit2.UserScriptInjectionTime.START
    content.add_script(WebKit2.UserScript.new(script, frames, at_start))
    content.register_script_message_handler("error")
    content.connect(
        "script-message-received::error",
        lambda _, message: report("error", message.get_js_value().to_string()),
    )
    content.register_script_message_handler_with_reply("print", None)
    content.connect("script-message-with-reply-received::print", on_print)

    window = Gtk.Window(child=view)
    window.show_all()
    window.present()
    return view


def serve(_: WebKit2.WebContext, session: WebKit2.AutomationSession) -> None:
    application = WebKit2.ApplicationInfo()
    application.set_name("make24")
    session.set_application_info(application)
    session.connect("create-web-view", open_window)
    session.connect("will-close", Gtk.main_quit)


Gtk.Settings.get_default().props.gtk_application_prefer_dark_theme = theme == "dark"
context.set_automation_allowed(True)
context.connect("automation-started", serve)
Gtk.main()
