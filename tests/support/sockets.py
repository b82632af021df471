"""Reading a campaign's WebSocket."""


def next_message(socket, topic="view"):
    while (message := socket.receive_json())["topic"] != topic:
        pass
    return message


def next_on(socket, topic="view"):
    """The data of the next message of one topic."""
    return next_message(socket, topic)["data"]
